package judge.engine.judging;

/** Work that nothing waits for, not even the end of the process. */
public final class Background {
    private Background() {}

    public static void start(String name, Runnable work) {
        Thread thread = new Thread(work, name);
        thread.setDaemon(true);
        thread.start();
    }
}
