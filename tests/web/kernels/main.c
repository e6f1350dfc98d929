#include "check.h"

#include "image/kernels/kernels.h"

void add_tests(TCase *tests);

int main(void)
{
    TCase tests = {0};
    const char *name = kernels_select()->name;
    add_tests(&tests);
    printf("%s passed %d tests\n", name, tests.count);
    return 0;
}
