fn first_will_win(n: i64) -> bool {
    n % 3 != 0
}
