/* Linked with --wrap=main, this tells the supervisor whether the tests' main ran to its end.
   It is valid C and C++, so one compiler serves. */
#define _POSIX_C_SOURCE 200809L
#include <stdio.h>
#include <unistd.h>

#ifdef __cplusplus
extern "C" {
#endif

static char secret[64];
static int channel;
static pid_t process;

static void say(const char *event) {
    if (getpid() != process) _exit(0); /* a child of the solution has run on into the tests */
    dprintf(channel, "%s\t%s\n", secret, event);
}

/* The priority puts it before the solution's own initialisers. */
__attribute__((constructor(101))) static void begin(void) {
    size_t length = 0;
    while (length < sizeof secret - 1 && read(0, secret + length, 1) == 1 && secret[length] != '\n') length++;
    secret[length] = 0;
    process = getpid();
    channel = dup(1);
    dup2(2, 1);
    say("ready");
    say("start\t\tmain");
}

int lintlake_tests_end(int status) {
    say("exit");
    return status;
}

int __real_main(int count, char **arguments, char **variables);

int __wrap_main(int count, char **arguments, char **variables) {
    return lintlake_tests_end(__real_main(count, arguments, variables));
}

#ifdef __cplusplus
}
#endif
