// The frame of an SVG chart: a title, two labelled axes, and where a point falls.
#pragma once

#include <cstddef>
#include <string>

namespace app {

class Chart {
 public:
  /// Runs from `first` to `last`, rightwards or upwards. They may come in either order, but must differ.
  struct Axis {
    std::string name;
    double first = 0;
    double last = 1;
    /// Ticks fall on multiples of this, such as 1 for counts.
    double grain = 1;
  };
  static constexpr std::size_t width = 720;
  static constexpr std::size_t height = 440;

  Chart(std::string title, Axis across, Axis upwards);

  /// In pixels.
  int x(double value) const;
  int y(double value) const;
  /// "x y", for a path.
  std::string point(double across, double upwards) const;

  std::string svg(const std::string& marks) const;

 private:
  std::string title_;
  Axis across_;
  Axis upwards_;
};

}  // namespace app
