// A Thymio with no hardware and no network: the makers' compiler and virtual machine, and Enki.
//
//   thymio SOURCE            each line of input is one round's sensors; prints the two motors
//   thymio SOURCE SECONDS    the input is an arena; prints the pose and sensors ten times a second
//
// The first line of output has the words of code, the words of variables, and the timer's period.
#include <aseba/common/consts.h>
#include <aseba/compiler/compiler.h>
#include <aseba/vm/natives.h>
#include <aseba/vm/vm.h>
#include <enki/robots/thymio2/Thymio2.h>

#include <codecvt>
#include <fstream>
#include <iostream>
#include <locale>

extern "C" AsebaVMDescription PlaygroundThymio2VMDescription;
static AsebaNativeFunctionPointer natives[] = {ASEBA_NATIVES_STD_FUNCTIONS};
static const AsebaNativeFunctionDescription *described[] = {ASEBA_NATIVES_STD_DESCRIPTIONS};
enum { BUTTON, TIMER };

static void fail(const std::string &why) { std::cerr << why << "\n", exit(1); }
static std::wstring wide(const std::string &text) { return {text.begin(), text.end()}; }

extern "C" {
void AsebaSendMessage(AsebaVMState *, uint16_t type, const void *, uint16_t) {
  fail("the machine stopped, with message " + std::to_string(type));
}
void AsebaNativeFunction(AsebaVMState *vm, uint16_t id) { natives[id](vm); }
void AsebaAssert(AsebaVMState *, int reason) { fail("assertion " + std::to_string(reason)); }
void AsebaSendVariables(AsebaVMState *, uint16_t, uint16_t) {}
void AsebaSendDescription(AsebaVMState *) {}
void AsebaWriteBytecode(AsebaVMState *) {}
void AsebaResetIntoBootloader(AsebaVMState *) {}
void AsebaPutVmToSleep(AsebaVMState *) {}
}

struct Machine {
  AsebaVMState vm{};
  uint16_t code[1534]{};
  int16_t variables[1024]{}, stack[32]{};
  std::map<std::string, int16_t *> named;
  int mostSteps = 1000;

  explicit Machine(const char *path) {
    Aseba::TargetDescription target;
    unsigned own = 0, used = 0;
    for (auto *each = PlaygroundThymio2VMDescription.variables; each->size; own += each++->size) {
      target.namedVariables.emplace_back(wide(each->name), each->size);
      named[each->name] = variables + own;
    }
    target.localEvents = {{L"button.center", L""}, {L"timer0", L""}};
    for (auto *each : described) {
      target.nativeFunctions.push_back({wide(each->name), L"", {}});
      for (auto *argument = each->arguments; argument->size; argument++)
        target.nativeFunctions.back().parameters.emplace_back(wide(argument->name), argument->size);
    }
    vm.bytecodeSize = target.bytecodeSize = 1534, vm.stackSize = target.stackSize = 32;
    vm.variablesSize = target.variablesSize = own + 512;
    vm.bytecode = code, vm.variables = variables, vm.stack = stack;
    AsebaVMInit(&vm);

    std::wifstream source(path);
    source.imbue(std::locale(std::locale(), new std::codecvt_utf8<wchar_t>));
    Aseba::Compiler compiler;
    Aseba::CommonDefinitions none;
    Aseba::BytecodeVector compiled;
    Aseba::Error error;
    compiler.setTargetDescription(&target), compiler.setCommonDefinitions(&none);
    if (!compiler.compile(source, compiled, used, error))
      std::wcerr << error.toWString(), fail("");
    std::copy(compiled.begin(), compiled.end(), code);
    run(ASEBA_EVENT_INIT);
    mostSteps *= period() / 15;
    std::cout << compiled.size() << " " << used - own << " " << period() << "\n";
  }

  int period() { return *named["timer.period"]; }
  void fire(int event) { run(ASEBA_EVENT_LOCAL_EVENTS_START - event); }
  void run(uint16_t event) {
    AsebaVMSetupEvent(&vm, event), AsebaVMRun(&vm, mostSteps);
    if (vm.flags & ASEBA_VM_EVENT_ACTIVE_MASK) fail("a round took too many steps");
  }
};

// A line has the seven proximity sensors, the two ground sensors, the wheels and the button.
static void feed(Machine &machine) {
  auto &named = machine.named;
  while (std::cin >> named["prox.horizontal"][0]) {
    for (int at = 1; at < 7; at++) std::cin >> named["prox.horizontal"][at];
    std::cin >> named["prox.ground.delta"][0] >> named["prox.ground.delta"][1];
    std::cin >> *named["motor.left.speed"] >> *named["motor.right.speed"] >> *named["button.center"];
    if (*named["button.center"]) machine.fire(BUTTON);
    machine.fire(TIMER);
    std::cout << *named["motor.left.target"] << " " << *named["motor.right.target"] << "\n";
  }
}

// Enki 1.6.99 does not clear a ray that no longer meets anything, so it keeps its last reading.
struct Mended : Enki::IRSensor {
  static void clear(Enki::IRSensor *sensor) { sensor->*&Mended::rayValues = {0, 0, 0}; }
};

// An arena is its size, a seed, whether rays are mended, the start,
// the floor's grey levels, and the blocks' corners, in cm.
static void roam(Machine &machine, int seconds) {
  double width, height;
  unsigned seed, mended, columns, rows, corners;
  auto *robot = new Enki::Thymio2;
  std::cin >> width >> height >> seed >> mended >> robot->pos.x >> robot->pos.y >> robot->angle;
  std::cin >> columns >> rows;
  std::vector<uint32_t> floor(columns * rows);
  for (auto &cell : floor) std::cin >> cell, cell = 0xff000000 | cell * 0x010101;
  Enki::World world(width, height, Enki::Color::gray, {columns, rows, floor.data()});
  world.setRandomSeed(seed), srand(seed), world.addObject(robot);
  while (std::cin >> corners) {
    auto *block = new Enki::PhysicalObject;
    Enki::Polygon shape;
    std::cin >> block->pos.x >> block->pos.y;
    for (Enki::Point corner; corners--; shape.push_back(corner)) std::cin >> corner.x >> corner.y;
    block->setCustomHull(Enki::PhysicalObject::Hull({shape, 10}), -1), world.addObject(block);
  }
  Enki::IRSensor *infrared[] = {
      &robot->infraredSensor0, &robot->infraredSensor1, &robot->infraredSensor2,
      &robot->infraredSensor3, &robot->infraredSensor4, &robot->infraredSensor5,
      &robot->infraredSensor6};
  auto &named = machine.named;
  for (int ms = 0; ms <= 1000 * seconds; ms += 5) {
    for (auto *sensor : infrared)
      if (mended) Mended::clear(sensor);
    world.step(0.005);
    if (ms % 100 == 0) {
      std::cout << robot->pos.x << " " << robot->pos.y << " " << robot->angle;
      for (int at = 0; at < 7; at++)
        std::cout << " " << (named["prox.horizontal"][at] = infrared[at]->getValue());
      std::cout << " " << (named["prox.ground.delta"][0] = robot->groundSensor0.getValue());
      std::cout << " " << (named["prox.ground.delta"][1] = robot->groundSensor1.getValue()) << "\n";
      *named["motor.left.speed"] = robot->leftSpeed * 500 / 16.6;
      *named["motor.right.speed"] = robot->rightSpeed * 500 / 16.6;
    }
    if (ms % machine.period() == 0) machine.fire(TIMER);
    robot->leftSpeed = *named["motor.left.target"] * 16.6 / 500;
    robot->rightSpeed = *named["motor.right.target"] * 16.6 / 500;
  }
}

int main(int count, char **arguments) {
  Machine machine(arguments[1]);
  count > 2 ? roam(machine, std::stoi(arguments[2])) : feed(machine);
}
