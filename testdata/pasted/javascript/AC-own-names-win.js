const _ = 3;
class Queue {
    rest(n, period) { return n % period; }
}
var firstWillWin = function (n) {
    return new Queue().rest(n, _) !== 0 && /["`]/.test('"');
};
