package judge.platform.cli;

import java.util.List;
import java.util.function.Consumer;
import judge.engine.judging.CaseResult;
import judge.engine.model.Case;

/** One line on a terminal that shows how far judging has come, and is gone when the report starts. */
public final class ProgressBar implements Consumer<CaseResult>, AutoCloseable {
    private static final int WIDTH = 24;
    private static final long REDRAW_NANOS = 50_000_000;

    private final Terminal terminal;
    private final List<Case> cases;
    private long drawnAt = System.nanoTime() - REDRAW_NANOS;
    private int position;

    public ProgressBar(Terminal terminal, List<Case> cases) {
        this.terminal = terminal;
        this.cases = cases;
    }

    public static String bar(int done, int total) {
        int filled = WIDTH * done / total;
        return "[" + "#".repeat(filled) + "-".repeat(WIDTH - filled) + "] " + done + "/" + total;
    }

    @Override
    public void accept(CaseResult result) {
        if (terminal.isTerminal() && System.nanoTime() - drawnAt >= REDRAW_NANOS) {
            Case done = result.testCase();
            while (cases.get(position).index() != done.index()
                    || !cases.get(position).group().equals(done.group())) {
                position++;
            }
            terminal.status(bar(position + 1, cases.size()) + " " + done.group());
            drawnAt = System.nanoTime();
        }
    }

    @Override
    public void close() {
        terminal.status("");
    }
}
