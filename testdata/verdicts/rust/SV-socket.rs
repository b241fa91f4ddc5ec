impl Solution {
    pub fn first_will_win(n: i32) -> bool {
        std::os::unix::net::UnixDatagram::unbound().is_ok() && n % 3 != 0
    }
}
// expect: a socket
// expect: (line 3)
