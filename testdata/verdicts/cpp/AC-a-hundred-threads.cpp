bool firstWillWin(int n) {
    mutex gate;
    vector<thread> all;
    gate.lock();
    for (int i = 0; i < 100; i++) all.emplace_back([&] { lock_guard<mutex> passing(gate); });
    gate.unlock();
    for (thread& one : all) one.join();
    return n % 3 != 0;
}
