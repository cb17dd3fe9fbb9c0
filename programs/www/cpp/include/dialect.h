// Makes up for the differences between this target and g++ on a judge's Linux. The macros apply to the program alone.
namespace _bv {

void _BV_IMPORT(allocated)(const void* first, int bytes);

// C turns a `void*` into any pointer, and C++ does not.
struct Allocation {
  void* first;
  template <class T> operator T*() const { return (T*)first; }
};

inline Allocation allocation(void* first, size_t bytes) { return allocated(first, bytes), Allocation{first}; }

}

namespace std {

inline _bv::Allocation _bv_malloc(size_t bytes) { return _bv::allocation(malloc(bytes), bytes); }
inline _bv::Allocation _bv_calloc(size_t count, size_t size) { return _bv::allocation(calloc(count, size), count * size); }
inline _bv::Allocation _bv_realloc(void* old, size_t bytes) { return _bv::allocation(realloc(_bv::released(old), bytes), bytes); }
inline void _bv_free(void* first) { free(_bv::released(first)); }
inline int _bv_system(const char*) { return 0; }
inline FILE* _bv_freopen(const char*, const char*, FILE* stream) { return stream; }
template <class T> T _bv_gcd(T a, T b) { return b ? _bv_gcd<T>(b, a % b) : a; }
template <class T> constexpr int __lg(T number) { return 63 - __builtin_clzll(number); }

}

using std::_bv_malloc, std::_bv_calloc, std::_bv_realloc, std::_bv_free, std::_bv_system, std::_bv_freopen;

// The standard has dropped `gets`, but compilers still have it.
inline char* gets(char* line) {
  int length = 0, letter;
  while ((letter = getchar()) != EOF && letter != '\n') line[length++] = letter;
  if (letter == EOF && length == 0) return nullptr;
  return line[length] = 0, line;
}

// Turbo C's and Visual Studio's. Programs wait for a key only to keep their window open.
inline int getch() { return '\n'; }
inline int _getch() { return '\n'; }
inline void clrscr() {}

// Output goes to the recorder as it is printed, and a global's constructor may print.
[[gnu::constructor(101)]] static void _bv_unbuffer() { setvbuf(stdout, nullptr, _IONBF, 0); }
