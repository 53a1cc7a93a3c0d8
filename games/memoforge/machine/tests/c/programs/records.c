#include <stddef.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef struct { int x, y; } t_point;
struct padded { char a; long b; short c; char d[3]; int e; };
struct box { t_point corners[2]; char name[5]; struct box *next; };
union word { unsigned n; unsigned char bytes[4]; short halves[2]; };
struct tagged { char kind; union { int number; struct { char *text; short length; }; }; };
struct packet { short length; int data[]; };
struct empty {};
enum colour { RED, GREEN = 5, BLUE, LAST = BLUE * 2, };
enum { BELOW = -2, ABOVE } side;
struct later;
struct later *forward;
struct later { enum colour colour; };

static t_point make(int x, int y) { return (t_point){x, y}; }
static t_point moved(t_point p, t_point by) { p.x += by.x; p.y += by.y; return p; }
static struct box grown(struct box b, int depth) { b.corners[1].x++; return depth ? grown(b, depth - 1) : b; }
static union word flipped(union word w) { w.bytes[0] ^= 0xff; return w; }
static struct empty nothing(struct empty e) { return e; }

int main(void)
{
    printf("%zu %zu %zu %zu\n", sizeof(struct padded), sizeof(struct box), sizeof(union word), sizeof(struct tagged));
    printf("%zu %zu %zu\n", sizeof(struct packet), sizeof(struct empty), _Alignof(struct packet));
    char reach[offsetof(struct box, corners[1].y)];
    printf("%zu %zu %zu\n", offsetof(struct padded, e), offsetof(struct tagged, length), sizeof reach);

    t_point a = make(1, 2), b = a, c, *p = &c;
    c = b = moved(moved(a, a), make(10, 20));
    printf("%d %d %d %d %d\n", a.x, b.x, p->y, (*p).x, make(3, 4).y);
    printf("%d %d\n", (a.x ? a : b).y, (a = c, a).x);
    *p = *p;
    t_point (*maker)(int, int) = make;
    *p = maker(8, 9);

    struct box box = {{a, {5, 6}}, "box", &box}, other = grown(box, 3);
    other.name[0] = 'f';
    printf("%s %s %d %d %d\n", box.next->next->name, other.name, other.corners[1].x, grown(box, 0).corners[1].x, c.y);

    union word w = {0x80010203};
    printf("%d %d %x\n", w.bytes[0], w.halves[1], flipped(w).n);
    struct tagged t = {.kind = 't', .text = "text", 4};
    printf("%s %d\n", t.text, t.length);

    struct packet *packet = malloc(sizeof *packet + 3 * sizeof(int));
    for (packet->length = 0; packet->length < 3; packet->length++)
        packet->data[packet->length] = packet->length * 7;
    printf("%d\n", packet->data[2]);
    free(packet);

    struct padded partly, copy;
    partly.c = 5;
    copy = partly;
    memcpy(&partly, &copy, sizeof copy);
    printf("%d\n", partly.c);

    enum colour colour = BLUE;
    side = BELOW;
    printf("%d %d %d %d %d %zu\n", ++colour, LAST, ABOVE, colour - 10 < 0, side < 0, sizeof colour);
    forward = &(struct later){GREEN};
    {
        struct later { char other[9]; } inner;
        typedef char t_point;
        t_point RED = 1;
        printf("%zu %zu %d\n", sizeof inner, sizeof RED, forward->colour);
    }
    a = (t_point){};
    union word low;
    low.bytes[0] = 255;
    printf("%d %u\n", a.y, (low.n * 3 + 1) & 0xff);
    struct empty e = {};
    nothing(e);
    _Static_assert(sizeof(t_point) == 8, "two ints");
    return 0;
}
