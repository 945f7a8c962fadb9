import fc from 'fast-check';

// Property tests draw the same cases on every run. Set PROPERTY_SEED to try others.
fc.configureGlobal({ seed: Number(process.env.PROPERTY_SEED ?? 1) });
