package judge.cli;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import judge.judging.SpeedCheck;
import judge.model.LanguageId;
import judge.model.Refusal;
import judge.sandbox.Sandbox;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(
        name = "doctor",
        description = "Check this machine: compilers, isolation and speed.",
        footer = {"%nExample:", "  judge doctor"})
final class DoctorCommand implements Callable<Integer> {
    @Mixin
    Help help;

    private final App app;

    DoctorCommand(App app) {
        this.app = app;
    }

    @Override
    public Integer call() {
        for (LanguageId language : LanguageId.values()) {
            try {
                row(true, language.title(), app.judge().language(language).toolchain());
            } catch (Refusal missing) {
                row(false, language.title(), String.valueOf(missing.getMessage()));
            }
        }
        Sandbox sandbox = app.sandbox();
        row(
                sandbox.isIsolating(),
                "Isolation",
                sandbox.isIsolating()
                        ? "bubblewrap for every language, and the bytecode allowlist for Java"
                        : "the bytecode allowlist for Java; none for Python and C++.\n" + sandbox.lack());
        List<String> broken = new ArrayList<>();
        int count = app.catalog()
                .all(fault -> broken.add("\n" + fault.getMessage()))
                .size();
        row(broken.isEmpty(), "Problems", count + " found" + String.join("", broken));
        row(true, "Cache", sandbox.folders().cache().toString());
        speed();
        return Exit.DONE;
    }

    private void speed() {
        double slowness = SpeedCheck.slowness(app.judge());
        double suggested = SpeedCheck.suggestedScale(slowness);
        double current = app.judge().timeScale();
        String measured = String.format(
                Locale.ROOT, "a trial submission took %.1f times as long as where the limits were set.\n", slowness);
        row(
                current >= suggested / 1.4,
                "Speed",
                measured + "Suggested: JUDGE_TIME_SCALE=" + suggested + " (now " + current + ")");
    }

    private void row(boolean fine, String subject, String text) {
        app.out
                .add(fine ? Screen.Ink.GREEN : Screen.Ink.YELLOW, fine ? "ok    " : "mend  ")
                .add(Screen.Ink.BOLD, Screen.padded(subject, 11))
                .line(text.replace("\n", "\n" + " ".repeat(17)));
    }
}
