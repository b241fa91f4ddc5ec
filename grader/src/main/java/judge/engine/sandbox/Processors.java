package judge.engine.sandbox;

/** What the machine has to run on. */
public final class Processors {
    private Processors() {}

    public static int count() {
        return Runtime.getRuntime().availableProcessors();
    }

    /** ARM's give 0 instead. */
    public static boolean trapDivisionByZero() {
        return !System.getProperty("os.arch").equals("aarch64");
    }

    /** How many can work without slowing each other much: half of them, where they may be hyperthreads or efficiency cores. */
    public static int independent() {
        boolean whole = ProcFiles.read("/sys/devices/system/cpu/smt/active").startsWith("0");
        return whole ? count() : Math.max(Math.min(2, count()), count() / 2);
    }
}
