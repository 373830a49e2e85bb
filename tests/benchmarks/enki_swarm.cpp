// A swarm of e-pucks in Enki, which avoid each other as the carts of swarm.py do.
// Arguments: robots, the side of the walled square in cm, and steps. Prints robot-steps a second.

#include <enki/PhysicalEngine.h>
#include <enki/robots/e-puck/EPuck.h>

#include <chrono>
#include <cmath>
#include <cstdio>
#include <cstdlib>
#include <random>

namespace {

constexpr double kStepSeconds = 0.05, kFullSpeed = 12.8, kNearest = 3000.0;
constexpr int kWarmUpSteps = 20;

class Avoider : public Enki::EPuck {
  void controlStep(double seconds) override {
    const double right = 2.0 * infraredSensor0.getValue() + infraredSensor1.getValue() +
                         0.3 * infraredSensor2.getValue();
    const double left = 1.6 * infraredSensor7.getValue() + infraredSensor6.getValue() +
                        0.3 * infraredSensor5.getValue();
    const double behind = 0.2 * (infraredSensor3.getValue() + infraredSensor4.getValue());
    leftSpeed = kFullSpeed * (0.8 + (behind - 4.0 * right) / kNearest);
    rightSpeed = kFullSpeed * (0.8 + (behind - 4.0 * left) / kNearest);
    Enki::EPuck::controlStep(seconds);
  }
};

}  // namespace

int main(int, char** arguments) {
  const int robots = std::atoi(arguments[1]), steps = std::atoi(arguments[3]);
  const double side = std::atof(arguments[2]);
  const int across = static_cast<int>(std::ceil(std::sqrt(robots)));
  Enki::World world(side, side);
  std::mt19937 random(1);
  std::uniform_real_distribution<double> share(0.2, 0.8), heading(-M_PI, M_PI);
  for (int at = 0; at < robots; ++at) {
    auto* robot = new Avoider;
    const double x = at % across + share(random), y = at / across + share(random);
    robot->pos = Enki::Point(x, y) * (side / across);
    robot->angle = heading(random);
    world.addObject(robot);
  }
  for (int step = 0; step < kWarmUpSteps; ++step) world.step(kStepSeconds);
  const auto start = std::chrono::steady_clock::now();
  for (int step = 0; step < steps; ++step) world.step(kStepSeconds);
  const std::chrono::duration<double> spent = std::chrono::steady_clock::now() - start;
  std::printf("%.0f\n", double(robots) * steps / spent.count());
}
