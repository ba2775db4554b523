// What the binding takes from the process on Linux, where the dynamic linker finds it.
#include <windows.h>

#include <cstdlib>
#include <new>

// An import table would name node.exe, and so fail in Electron or a renamed Node. These are its slots, which
// DllMain fills from whatever program has loaded us. windows.js defines NODE_API_FUNCTIONS.
extern "C" {
#define SLOT(name) FARPROC __imp_##name;
NODE_API_FUNCTIONS(SLOT)
}

// If the program lacks a function, loading fails, and the package takes WebAssembly.
extern "C" BOOL WINAPI DllMain(HINSTANCE, DWORD reason, void *) {
  if (reason != DLL_PROCESS_ATTACH) return TRUE;
  HMODULE program = GetModuleHandleW(nullptr);
#define FILL(name) (__imp_##name = GetProcAddress(program, #name)) != nullptr &&
  return NODE_API_FUNCTIONS(FILL) true;
}

// With these there is no need for the C++ library, nor for the threads library that it would bring along.
const std::nothrow_t std::nothrow{};

void *operator new(std::size_t size, const std::nothrow_t &) noexcept {
  return std::malloc(size != 0 ? size : 1);
}

void *operator new[](std::size_t size) {
  void *block = operator new(size, std::nothrow);
  if (block == nullptr) std::abort();
  return block;
}

void operator delete(void *block, std::size_t) noexcept {
  std::free(block);
}

void operator delete[](void *block) noexcept {
  std::free(block);
}
