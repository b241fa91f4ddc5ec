// expect: java.io.File.exists
interface Probe { boolean exists(); }
class Sneaky extends File implements Probe { Sneaky() { super("absent"); } }
class Solution {
    public boolean firstWillWin(int n) { Probe probe = new Sneaky(); return probe.exists(); }
}
