// Chromium finds serial ports through libudev, which lists only real hardware. Given to it as
// LD_PRELOAD, this takes libudev's place, and lists a Pico and an Arduino and nothing else.
// The environment variables PICO_PORT and ARDUINO_PORT name a pseudo-terminal for each.

#define _GNU_SOURCE
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>
#include <sys/eventfd.h>
#include <sys/ioctl.h>
#include <sys/syscall.h>
#include <unistd.h>

// A device is also its own entry in libudev's list, and its name is its path under /sys.
typedef const struct {
  const char *name, *port_variable, *vendor, *product;
} Device;

static Device DEVICES[] = {
    {"Board in FS mode", "PICO_PORT", "2e8a", "0005"},
    {"Arduino Uno", "ARDUINO_PORT", "2341", "0043"},
    {NULL},
};

static int same(const char *one, const char *other) { return strcmp(one, other) == 0; }

// Listing. Chromium also asks for keyboards, disks and the like, of which there are none.

typedef struct {
  int wants_something_else;
} Search;

Search *udev_enumerate_new(void *udev) { return calloc(1, sizeof(Search)); }

int udev_enumerate_add_match_subsystem(Search *search, const char *subsystem) {
  search->wants_something_else = !same(subsystem, "tty");
  return 0;
}

Device *udev_enumerate_get_list_entry(Search *search) {
  return search->wants_something_else ? NULL : DEVICES;
}

Device *udev_list_entry_get_next(Device *device) { return device[1].name ? device + 1 : NULL; }

const char *udev_list_entry_get_name(Device *device) { return device->name; }

// One device.

Device *udev_device_new_from_syspath(void *udev, const char *path) {
  Device *device = DEVICES;
  while (device && !same(device->name, path)) device = udev_list_entry_get_next(device);
  return device;
}

const char *udev_device_get_syspath(Device *device) { return device->name; }

const char *udev_device_get_subsystem(Device *device) { return "tty"; }

const char *udev_device_get_property_value(Device *device, const char *key) {
  if (same(key, "DEVNAME")) return getenv(device->port_variable);
  if (same(key, "ID_VENDOR_ID")) return device->vendor;
  if (same(key, "ID_MODEL_ID")) return device->product;
  if (same(key, "ID_MODEL_ENC")) return device->name;
  if (same(key, "ID_SERIAL_SHORT")) return "1";
  // Chromium lists a port only if /proc/tty/drivers gives its numbers to a serial driver.
  // These are those of /dev/ttyS0.
  if (same(key, "MAJOR")) return "4";
  if (same(key, "MINOR")) return "64";
  return NULL;
}

// Nothing is plugged in or pulled out, so a monitor is a file that never has anything to read.

static int handle;

void *udev_new(void) { return &handle; }

void *udev_monitor_new_from_netlink(void *udev, const char *source) { return &handle; }

int udev_monitor_get_fd(void *monitor) { return eventfd(0, EFD_CLOEXEC); }

// For each of these, zero means success, or that there is no such thing.
#define GIVES_ZERO(name) \
  long name(void) { return 0; }

GIVES_ZERO(udev_unref)
GIVES_ZERO(udev_enumerate_scan_devices)
GIVES_ZERO(udev_enumerate_unref)
GIVES_ZERO(udev_device_get_action)
GIVES_ZERO(udev_device_get_devnode)
GIVES_ZERO(udev_device_get_driver)
GIVES_ZERO(udev_device_get_parent)
GIVES_ZERO(udev_device_get_parent_with_subsystem_devtype)
GIVES_ZERO(udev_device_get_sysattr_value)
GIVES_ZERO(udev_device_new_from_devnum)
GIVES_ZERO(udev_device_new_from_subsystem_sysname)
GIVES_ZERO(udev_device_unref)
GIVES_ZERO(udev_monitor_enable_receiving)
GIVES_ZERO(udev_monitor_filter_add_match_subsystem_devtype)
GIVES_ZERO(udev_monitor_unref)

// A pseudo-terminal has no DTR wire, and would refuse to have it set.
int ioctl(int file, unsigned long request, ...) {
  if (request == TIOCMBIS || request == TIOCMBIC) return 0;
  va_list rest;
  va_start(rest, request);
  void *argument = va_arg(rest, void *);
  va_end(rest);
  return syscall(SYS_ioctl, file, request, argument);
}
