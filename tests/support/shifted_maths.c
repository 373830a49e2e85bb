/* A library to preload, which makes every inexact result of the system's maths one bit larger. */

extern void *dlsym(void *handle, const char *name);
extern double nextafter(double from, double toward);
#define NEXT_LIBRARY ((void *)-1)

#define SHIFT(name, parameters, arguments)                                                         \
    double name parameters {                                                                       \
        static double(*real) parameters;                                                           \
        if (!real) real = dlsym(NEXT_LIBRARY, #name);                                              \
        return nextafter(real arguments, __builtin_inf());                                         \
    }
#define ONE(name) SHIFT(name, (double x), (x))
#define TWO(name) SHIFT(name, (double x, double y), (x, y))

ONE(sin) ONE(cos) ONE(tan) ONE(asin) ONE(acos) ONE(atan) ONE(sinh) ONE(cosh) ONE(tanh)
ONE(asinh) ONE(acosh) ONE(atanh) ONE(exp) ONE(exp2) ONE(expm1) ONE(log) ONE(log2) ONE(log10)
ONE(log1p) ONE(cbrt) ONE(erf) TWO(atan2) TWO(pow) TWO(hypot)

void sincos(double x, double *sine, double *cosine) {
    *sine = sin(x);
    *cosine = cos(x);
}
