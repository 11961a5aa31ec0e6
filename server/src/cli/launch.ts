#!/usr/bin/env node
import { Precompiled } from './precompiled.ts';

new Precompiled(__dirname).run();
