// Runs the modules of tests/ that are named, as in web/player. Each runs its own tests as it is
// loaded.
import { finish } from "./tap.mjs";

for (const name of process.argv.slice(2)) await import(`../${name}.mjs`);
await finish();
