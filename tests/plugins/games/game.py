"""Two frames with every kind of shape. The other games record the same."""
from colisa_recorder import Recorder

recorder = Recorder("run.csv", y_down=True)
recorder.circle(1, 0.1 + 0.2, 2, 1)
recorder.box(2, 0, 2, 3, 4, layer='=walls, "old"', static=True)
recorder.turned_box(3, 10, 20, 4, 2, 30)
recorder.capsule(4, 30, 1, 32, 3, 0.5)
recorder.polygon(5, [(40, 0), (42, 0), (41, 2)])
recorder.pair(2, 1)
recorder.end_frame()
recorder.circle(1, 9, 9, 1)
recorder.end_frame()
