// Two frames with every kind of shape. The other games here record the same.
import { Recorder } from "./colisa_recorder.mjs";

const recorder = new Recorder({ yDown: true });
recorder.circle(1, 0.1 + 0.2, 2, 1);
recorder.box(2, 0, 2, 3, 4, { layer: '=walls, "old"', isStatic: true });
recorder.turnedBox(3, 10, 20, 4, 2, 30);
recorder.capsule(4, 30, 1, 32, 3, 0.5);
recorder.polygon(5, [[40, 0], { x: 42, y: 0 }, [41, 2]]);
recorder.pair(2, 1);
recorder.endFrame();
recorder.circle(1, 9, 9, 1);
recorder.endFrame();
await recorder.save("run.csv");
