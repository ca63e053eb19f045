/* Usage: driver ENTRY STATE DATA COUNT. Reads an image of memory, calls a routine in it, and writes
 * the image out. All but the count are offsets in the image. */
#include <stdio.h>
#include <stdlib.h>
#include <sys/mman.h>

enum { MOST_BYTES = 1 << 24 };

int main(int argc, char **argv)
{
    char *image = mmap(NULL, MOST_BYTES, PROT_READ | PROT_WRITE | PROT_EXEC,
                       MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (argc != 5 || image == MAP_FAILED)
        return 2;
    size_t size = fread(image, 1, MOST_BYTES, stdin);
    __builtin___clear_cache(image, image + size);

    void (*routine)(void *, void *, long) = (void (*)(void *, void *, long))(image + atol(argv[1]));
    routine(image + atol(argv[2]), image + atol(argv[3]), atol(argv[4]));
    return fwrite(image, 1, size, stdout) != size;
}
