// Describes each type to the recorder, which then reads values straight from memory. See recorder/types.ts.
#define _BV_IMPORT(name) __attribute__((import_module("recorder"), import_name(#name))) name

namespace _bv {

enum Kind { Opaque, Signed, Unsigned, Real, Flag, Letter, Text, Pointer, Array, Vector, Bits, List, Set, Map, Tuple, Struct };

struct Type {
  Kind kind;
  int size;
  // What an array holds, or a pointer points to.
  const Type* item = nullptr;
  // Calls `part` for all that a value holds.
  void (*parts)(const void* value) = nullptr;
  // Takes back a write that is not to plain memory: it flips a bit, or erases a member.
  void (*revert)(void* value, const void* key) = nullptr;
};

// `count` values lie side by side at `first`.
void _BV_IMPORT(part)(const Type*, const void* first, int count = 1, const char* name = nullptr);

template <class T> constexpr Type describe();
template <class T> inline constinit Type described = describe<T>();
template <class T> inline constexpr const Type* type = &described<std::remove_cvref_t<T>>;

template <class T> void field(const char* name, const T& value) { part(type<T>, __builtin_addressof(value), 1, name); }

template <class T> void run(const void* it) {
  auto& items = *(const T*)it;
  part(type<typename T::value_type>, items.data(), items.size());
}

template <class T> void bits(const void* it) {
  static constexpr bool FLAGS[] = {false, true};
  auto& flags = *(const T*)it;
  for (unsigned i = 0; i < flags.size(); i++) part(type<bool>, &FLAGS[flags[i]]);
}

template <class T> void members(const void* it) {
  for (auto& member : *(const T*)it) part(type<decltype(member)>, __builtin_addressof(member));
}

template <class T> void entries(const void* it) {
  for (auto& [key, value] : *(const T*)it) field(nullptr, key), field(nullptr, value);
}

template <class T> void elements(const void* it) {
  auto& tuple = *(const T*)it;
  if constexpr (requires { tuple.first; }) field(nullptr, tuple.first), field(nullptr, tuple.second);
  else std::apply([](auto&... element) { (field(nullptr, element), ...); }, tuple);
}

// A stack or a queue keeps its items in a protected member.
template <class T> struct Adaptor : T {
  static void parts(const void* it) { members<typename T::container_type>(&((const T*)it->*&Adaptor::c)); }
};

template <class T> void fields(const void* it) { ((T*)it)->_bv_fields(); }
template <class T> void flip(void* it, const void* index) { (*(T*)it)[(unsigned long)index].flip(); }
template <class T> void erase(void* it, const void* key) {
  auto& set = *(T*)it;
  set.erase(set.find(*(const typename T::key_type*)key));
}

template <class T, template <class...> class Template> constexpr bool is = false;
template <template <class...> class Template, class... Arguments> constexpr bool is<Template<Arguments...>, Template> = true;
template <class T> constexpr bool isStdArray = false;
template <class T, size_t N> constexpr bool isStdArray<std::array<T, N>> = N > 0;
template <class T> constexpr bool isBits = __is_same(T, std::vector<bool>);
template <size_t N> constexpr bool isBits<std::bitset<N>> = true;

template <class T> constexpr Type describe() {
  using namespace std;
  if constexpr (!requires { sizeof(T); }) return {Opaque, 0};
  else if constexpr (__is_same(T, bool)) return {Flag, 1};
  else if constexpr (__is_same(T, char)) return {Letter, 1};
  else if constexpr (__is_enum(T)) return {__is_signed(__underlying_type(T)) ? Signed : Unsigned, sizeof(T)};
  else if constexpr (__is_arithmetic(T) && sizeof(T) <= 8)
    return {__is_floating_point(T) ? Real : __is_signed(T) ? Signed : Unsigned, sizeof(T)};
  else if constexpr (__is_pointer(T)) return {Pointer, sizeof(T), type<__remove_pointer(T)>};
  else if constexpr (__is_array(T)) return {Array, sizeof(T), type<__remove_extent(T)>};
  else if constexpr (isStdArray<T>) return {Array, sizeof(T), type<typename T::value_type>};
  else if constexpr (__is_same(T, string) || __is_same(T, string_view)) return {Text, sizeof(T), type<char>, run<T>};
  else if constexpr (isBits<T>) return {Bits, sizeof(T), type<bool>, bits<T>, flip<T>};
  else if constexpr (is<T, vector>) return {Vector, sizeof(T), type<typename T::value_type>, run<T>};
  else if constexpr (is<T, set> || is<T, unordered_set>) return {Set, sizeof(T), nullptr, members<T>, erase<T>};
  else if constexpr (is<T, map> || is<T, unordered_map>) return {Map, sizeof(T), nullptr, entries<T>};
  else if constexpr (is<T, deque> || is<T, list> || is<T, multiset>) return {List, sizeof(T), nullptr, members<T>};
  else if constexpr (is<T, stack> || is<T, queue> || is<T, priority_queue>) return {List, sizeof(T), nullptr, Adaptor<T>::parts};
  else if constexpr (is<T, pair> || is<T, tuple>) return {Tuple, sizeof(T), nullptr, elements<T>};
  else if constexpr (requires(T it) { it._bv_fields(); }) return {Struct, sizeof(T), nullptr, fields<T>};
  else return {Opaque, sizeof(T)};
}

}
