// Calls a judge's function with the values of an example, which recorder/example.ts hands over as they are asked for.
namespace _bv {

// The next value: the length of a list or a text, whose items follow, or a number.
int _BV_IMPORT(nextLength)();
double _BV_IMPORT(nextReal)();
long long _BV_IMPORT(nextWhole)();
char _BV_IMPORT(nextLetter)();
int _BV_IMPORT(nextText)();
// Takes the next value only if it is null.
bool _BV_IMPORT(nextIsNull)();
void _BV_IMPORT(unreadable)();
void _BV_IMPORT(answer)(const Type*, const void* value, bool isArgument, bool isResult);

template <class T> T given();

template <class Node> Node* givenNode() {
  if (nextIsNull()) return nullptr;
  return new Node(given<decltype(Node::val)>());
}

// Level by level, with null for a missing child.
template <class Node> Node* givenTree() {
  Node* root = nullptr;
  std::vector<Node**> places{&root};
  for (int i = 0, length = nextLength(); i < length; i++) {
    Node* node = *places.at(i) = givenNode<Node>();
    if (node) places.insert(places.end(), {&node->left, &node->right});
  }
  return root;
}

template <class Node> Node* givenChain() {
  Node *head = nullptr, **end = &head;
  for (int length = nextLength(); length--; end = &(*end)->next) *end = givenNode<Node>();
  return head;
}

template <class T> T given() {
  T value{};
  if constexpr (__is_same(T, char)) value = nextLetter();
  else if constexpr (__is_floating_point(T)) value = nextReal();
  else if constexpr (__is_integral(T)) value = nextWhole();
  else if constexpr (__is_same(T, std::string)) for (int length = nextText(); length--;) value += nextLetter();
  else if constexpr (is<T, std::vector>) for (int length = nextLength(); length--;) value.push_back(given<typename T::value_type>());
  else if constexpr (is<T, std::pair>) nextLength(), value = {given<typename T::first_type>(), given<typename T::second_type>()};
  else if constexpr (requires { value->left->val; }) value = givenTree<__remove_pointer(T)>();
  else if constexpr (requires { value->next->val; }) value = givenChain<__remove_pointer(T)>();
  else unreadable();
  return value;
}

template <class T> void show(const T& value, bool isArgument = false, bool isResult = true) {
  answer(type<T>, __builtin_addressof(value), isArgument, isResult);
}

// A function that returns nothing has its answer in `otherwise`, as a sudoku solver has in its board.
template <class Call, class... T> void showResult(Call call, T&... otherwise) {
  constexpr bool returnsNothing = __is_void(decltype(call()));
  if constexpr (returnsNothing) call();
  else show(call());
  (show(otherwise, true, returnsNothing), ...);
}

}
