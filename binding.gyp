{
  "targets": [
    {
      "target_name": "vtc",
      "sources": ["src/binding/addon.cc", "<!@(node scripts/core-sources.js)"],
      "include_dirs": ["src", "<!(node -p \"require('node-addon-api').include_dir\")"],
      "defines": ["NAPI_VERSION=6", "NAPI_DISABLE_CPP_EXCEPTIONS", "NODE_API_SWALLOW_UNTHROWABLE_EXCEPTIONS"],
      "cflags": ["-O3", "-flto", "-fvisibility=hidden", "-fno-plt"],
      "configurations": {"Release": {"cflags!": ["-fno-omit-frame-pointer"]}},
      "cflags_c": ["-std=c11"],
      "ldflags": ["-O3", "-flto"],
      "xcode_settings": {
        "GCC_C_LANGUAGE_STANDARD": "c11",
        "GCC_SYMBOLS_PRIVATE_EXTERN": "YES",
        "LLVM_LTO": "YES"
      },
      "msvs_settings": {"VCCLCompilerTool": {"LanguageStandard_C": "stdc11"}}
    }
  ]
}
