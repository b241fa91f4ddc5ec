import java.util.concurrent.Semaphore;
class Solution {
    public boolean firstWillWin(int n) throws Exception {
        Semaphore gate = new Semaphore(0);
        Thread[] all = new Thread[100];
        for (int i = 0; i < all.length; i++) (all[i] = new Thread(gate::acquireUninterruptibly)).start();
        gate.release(all.length);
        for (Thread one : all) one.join();
        return n % 3 != 0;
    }
}
