// The first run would widen V8's inlining for the whole process. That pays over millions of fights of one game, and only
// costs where there are hundreds of games. The command's tests and those of allocation do run with it.
import { syncBuiltinESMExports } from "node:module";
import v8 from "node:v8";

v8.setFlagsFromString = () => {};
syncBuiltinESMExports();
