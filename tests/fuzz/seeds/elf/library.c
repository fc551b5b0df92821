int puts(const char*);
int greet(void) { return puts("hello"); }
