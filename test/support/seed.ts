import fc from "fast-check";

// Every property test is repeatable. Set SEED to explore other inputs.
fc.configureGlobal({ seed: Number(process.env.SEED ?? 20_270_102) });
