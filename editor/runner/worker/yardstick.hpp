// A fixed piece of work, timed beside a chain to tell how fast the machine was just then.
// Any change to it needs another `yardstickName`, in protocol/messages.hpp.
#pragma once

namespace colisa {

/// The milliseconds that the work takes. It is timed in runs of about `runMs`, so that it is
/// interrupted about as often as a chain whose run lasts that long.
double timeYardstick(double runMs);

} // namespace colisa
