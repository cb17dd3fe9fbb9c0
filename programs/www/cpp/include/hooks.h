// What source/instrument.ts inserts into a program. Each hook only passes facts on to recorder/hooks.ts.
namespace _bv {

// Lines, calls, loops and tests

void _BV_IMPORT(line)(int line);
void _BV_IMPORT(tick)();
void _BV_IMPORT(arrive)();
void _BV_IMPORT(depart)();
void _BV_IMPORT(calling)(int site);
void _BV_IMPORT(enter)(int search, int exit);
void _BV_IMPORT(leave)();
void _BV_IMPORT(returning)(int site, const Type* = nullptr, const void* value = nullptr);
void _BV_IMPORT(open)(int site);
void _BV_IMPORT(pass)(int site);
void _BV_IMPORT(close)();
bool _BV_IMPORT(test)(int site, bool holds, int termCount);
void _BV_IMPORT(compares)(double value, bool isLetter);

// A term of a comparison. Another instance of its template may give it a type that is no number.
template <class T> T term(T value) {
  if constexpr (__is_arithmetic(T)) compares(value, __is_same(T, char));
  else compares(__builtin_nan(""), false);
  return value;
}

// Opens every function.
struct Visit {
  Visit() { arrive(); }
  ~Visit() { depart(); }
};

struct Call {
  Call(int search, int exit) { enter(search, exit); }
  ~Call() { leave(); }
};

struct Loop {
  Loop(int site) { open(site); }
  ~Loop() { close(); }
};

template <class T> T returns(int site, T value) {
  returning(site, type<T>, __builtin_addressof(value));
  return (T&&)value;
}

// Variables

// See `Role` in recorder/variables.ts.
enum Role { Local, Given, Shared, Unlogged };

void _BV_IMPORT(watch)(Role, int variable, int site, const Type*, const void* value);
void _BV_IMPORT(unwatch)(const void* value);
// Says that `count` items lie at `first`, so that a pointer to them can be drawn and checked.
void _BV_IMPORT(block)(const Type* item, const void* first, int count);
void _BV_IMPORT(release)(const void* first);

// Lives as long as the variable.
struct Watch {
  const void* value;
  template <class T>
  Watch(Role role, int variable, int site, const T& it) : value(__builtin_addressof(it)) {
    watch(role, variable, site, type<T>, value);
  }
  ~Watch() { unwatch(value); }
};

template <class T> T* lend(T* first, int count = 1) { return block(type<T>, first, count), first; }
template <class T, size_t N> T* decay(T (&array)[N]) { return lend(array, N); }
template <class T> T* released(T* first) { return release(first), first; }

// The length in the `new T[length]` that is being evaluated.
inline int newLength;
template <class T> T* made(T* first) { return lend(first, newLength); }

// Writes

// See `Change` in recorder/mirror.ts.
enum Change { Assigned, Appended, Reordered };

void _BV_IMPORT(touch)(int site, Change, const Type*, const void* target);
void _BV_IMPORT(touchPointee)(int site, const Type* item, const void* first);
void _BV_IMPORT(settle)();
void _BV_IMPORT(entry)(int site, const Type*, const void* container, const Type*, const void* key, const Type* = nullptr, const void* value = nullptr);
void _BV_IMPORT(dropping)(int site, const Type*, const void* container, const Type*, const void* key);

// A temporary, so the write has happened by the time that it is destroyed.
struct Write {
  int site;
  Change change = Assigned;
  ~Write() { settle(); }

  template <class T> T&& to(T&& target) {
    // An item of a `vector<bool>` has no address. The recorder knows it from the latest subscript.
    if constexpr (!__is_reference(T) && requires { target.flip(); }) touch(site, change, nullptr, nullptr);
    else touch(site, change, type<T>, __builtin_addressof(target));
    return (T&&)target;
  }

  template <class T> T* through(T* pointer) { return touchPointee(site, type<T>, pointer), pointer; }
};

// A proxy for a set or a map. It reports a single change, so that the recorder need not scan every entry.
template <class C> struct Keyed {
  using Key = typename C::key_type;
  int site;
  C& container;

  auto insert(const typename C::value_type& value) { return noted(container.insert(value), site); }
  template <class... Arguments> auto emplace(Arguments&&... given) { return noted(container.emplace((Arguments&&)given...), site); }
  auto& operator[](const Key& key) { return noted(container.try_emplace(key), 0).first->second; }

  auto erase(const Key& key) {
    dropping(site, type<C>, &container, type<Key>, &key);
    return container.erase(key);
  }

  template <class Insertion> Insertion noted(Insertion insertion, int site) {
    auto& it = *insertion.first;
    if constexpr (!requires { typename C::mapped_type; }) entry(site, type<C>, &container, type<Key>, &it);
    else if (insertion.second) entry(site, type<C>, &container, type<Key>, &it.first, type<decltype(it.second)>, &it.second);
    return insertion;
  }
};

template <class C> Keyed<C> keyed(int site, C& container) { return {site, container}; }

// Checks

// A `length` of -1 means that `items` is a pointer, and the type is then that of one item.
void _BV_IMPORT(index)(int site, const Type*, const void* items, double index, int length);
void _BV_IMPORT(nothing)(int site);

template <class T> struct Subscripted {
  int site;
  T&& items;

  decltype(auto) operator[](long long i) const {
    using Items = __remove_cvref(T);
    if constexpr (__is_pointer(Items)) index(site, type<__remove_pointer(Items)>, items, i, -1);
    else if constexpr (__is_array(Items)) index(site, type<T>, items, i, sizeof items / sizeof *items);
    else index(site, type<T>, &items, i, items.size());
    return items[i];
  }
};

template <class T> Subscripted<T> at(int site, T&& items) { return {site, (T&&)items}; }

// Address 0 is ordinary memory in WebAssembly, so nothing else would stop a null pointer.
template <class T> T* live(int site, T* pointer) {
  if (!pointer) nothing(site);
  return pointer;
}

}
