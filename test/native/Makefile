# The core alone, under AddressSanitizer and UndefinedBehaviorSanitizer.
#   make check                 recorded jobs with and without SIMD, failed allocations and a short seeded fuzz run
#   make fuzz [SECONDS=600]    libFuzzer; its corpus and finds are kept in .cache/native
ROOT := ../..
OUT := $(ROOT)/.cache/native
SECONDS := 600
ROUNDS := 150

CC := clang
# Tracing comparisons costs more than it finds in a parser that has a dictionary.
NO_TRACING := -fno-sanitize-coverage=trace-cmp
WARNINGS := $(shell cat $(ROOT)/scripts/c-warnings.txt)
CFLAGS := -std=c11 -O1 -g $(WARNINGS) -I$(ROOT)/src -DVTC_EXACT_ALLOCATIONS -MMD \
  -fsanitize=address,undefined,fuzzer-no-link -fno-sanitize-recover=all $(NO_TRACING)

CORE := $(patsubst %.c,$(OUT)/%.o,$(shell node $(ROOT)/scripts/core-sources.js) test/native/transcript.c)
# The paths for processors without SIMD.
SCALAR := $(patsubst $(OUT)/%,$(OUT)/scalar/%,$(CORE))
FUZZ := $(OUT)/fuzz -dict=tokens.dict -entropic=0 -max_len=2048 -timeout=10 -artifact_prefix=$(OUT)/

.PHONY: check fuzz transcripts
check: $(OUT)/blocks_test $(OUT)/replay_test $(OUT)/replay_scalar $(OUT)/fuzz transcripts
	@$(OUT)/blocks_test
	@$(OUT)/replay_test $(OUT)/transcripts/*
	@$(OUT)/replay_scalar $(OUT)/transcripts/*-seed?-* $(OUT)/transcripts/*-seed[1-3]?-*
	@$(FUZZ) -verbosity=0 -seed=1 -use_memmem=0 -runs=5000 $(OUT)/transcripts

fuzz: $(OUT)/fuzz transcripts
	mkdir -p $(OUT)/corpus
	$(FUZZ) -max_total_time=$(SECONDS) $(OUT)/corpus $(OUT)/transcripts

transcripts:
	@node record.js $(OUT)/transcripts $(ROUNDS)

$(OUT)/replay_test: $(OUT)/test/native/replay_test.o $(CORE)
	@$(CC) $(CFLAGS) $^ -o $@

$(OUT)/replay_scalar: $(OUT)/test/native/replay_test.o $(SCALAR)
	@$(CC) $(CFLAGS) $^ -o $@

$(OUT)/blocks_test: $(OUT)/test/native/blocks_test.o $(filter-out %/job/commands.o,$(CORE))
	@$(CC) $(CFLAGS) $^ -o $@

$(OUT)/fuzz: $(OUT)/test/native/fuzz.o $(CORE)
	@$(CC) $(CFLAGS) -fsanitize=fuzzer $^ -o $@

$(OUT)/%.o: $(ROOT)/%.c
	@mkdir -p $(@D)
	@$(CC) $(CFLAGS) -c $< -o $@

$(OUT)/scalar/%.o: $(ROOT)/%.c
	@mkdir -p $(@D)
	@$(CC) $(CFLAGS) -O0 -DVTC_NO_SIMD -c $< -o $@

-include $(CORE:.o=.d) $(SCALAR:.o=.d)
