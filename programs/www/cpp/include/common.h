// Never called. It makes the build instantiate the commonest templates once, which speeds up every compile.
namespace _bv {

template <class T> void useList(T item) {
  std::vector<T> list(1), copy(1, item), given{item}, range(list.begin(), list.end());
  std::vector<T> moved = std::move(copy), other = list;
  list = other, list = std::move(moved), list = {item};
  list.push_back(item), list.push_back(T{}), list.emplace_back(item), list.pop_back(), list.clear();
  list.resize(1), list.resize(1, item), list.assign(1, item), list.back(), list.empty();
  list.insert(list.end(), other.begin(), other.end());
  for (auto it : list) Write{}.to(it) = item;
  Write{}.to(at(0, list)[0]) = at(0, std::as_const(list))[0];
  Write{}.to(list), Watch{Local, 0, 0, list}, Watch{Local, 0, 0, item}, returns(0, list), returns(0, item);
  show(_bv::given<std::vector<T>>());
}

template <class C> void useKeyed(typename C::key_type key) {
  C container;
  container.count(key), container.find(key) != container.end(), keyed(0, container).erase(key);
  if constexpr (requires { container[key]; }) keyed(0, container)[key];
  else keyed(0, container).insert(key);
  Watch{Local, 0, 0, container};
}

inline void useCommonTemplates(int number, std::string text, std::vector<int> numbers) {
  using namespace std;
  useList(number), useList(true), useList('c'), useList(text), useList(numbers), useList(pair(0, 0));
  useList(vector<string>()), useList(vector<char>()), useList(vector<bool>());
  useKeyed<set<int>>(0), useKeyed<unordered_set<int>>(0), useKeyed<map<int, int>>(0), useKeyed<unordered_map<int, int>>(0);
  useKeyed<set<string>>(text), useKeyed<unordered_set<string>>(text);
  sort(numbers.begin(), numbers.end()), sort(&number, &number), reverse(numbers.begin(), numbers.end());
  cin >> number >> text >> at(0, text)[0];
  cout << setw(1) << number << 'c' << "text" << text + text + 'c' + "text" + text.substr(1) << (text == text) << endl;
}

}
