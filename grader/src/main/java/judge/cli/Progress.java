package judge.cli;

import java.util.List;
import java.util.function.Consumer;
import judge.judging.CaseResult;
import judge.model.Case;

/** One line on a terminal that shows how far judging has come, and is gone when the report starts. */
final class Progress implements Consumer<CaseResult>, AutoCloseable {
    private static final int WIDTH = 24;
    private static final long REDRAW_NANOS = 50_000_000;

    private final Screen screen;
    private final List<Case> cases;
    private long drawnAt = System.nanoTime() - REDRAW_NANOS;
    private int position;

    Progress(Screen screen, List<Case> cases) {
        this.screen = screen;
        this.cases = cases;
    }

    static String bar(int done, int total) {
        int filled = WIDTH * done / total;
        return "[" + "#".repeat(filled) + "-".repeat(WIDTH - filled) + "] " + done + "/" + total;
    }

    @Override
    public void accept(CaseResult result) {
        if (screen.isTerminal() && System.nanoTime() - drawnAt >= REDRAW_NANOS) {
            Case done = result.testCase();
            while (cases.get(position).index() != done.index()
                    || !cases.get(position).group().equals(done.group())) {
                position++;
            }
            screen.status(bar(position + 1, cases.size()) + " " + done.group());
            drawnAt = System.nanoTime();
        }
    }

    @Override
    public void close() {
        screen.status("");
    }
}
