package judge.app.cli;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import judge.engine.judging.SpeedCheck;
import judge.engine.model.LanguageId;
import judge.engine.model.Refusal;
import judge.engine.sandbox.Sandbox;
import judge.platform.cli.Exit;
import judge.platform.cli.Subcommand;
import judge.platform.cli.Terminal;
import picocli.CommandLine.Command;

@Command(
        description = "Check this machine: compilers, isolation and speed.",
        footer = {"%nExample:", "  judge doctor"})
public final class DoctorCommand extends Subcommand {

    @Override
    public Integer call() {
        for (LanguageId language : LanguageId.values()) {
            try {
                row(true, language.title(), services.judge().language(language).toolchain());
                services.judge().language(language).extras().forEach(extra -> row(extra.present(), "", extra.words()));
            } catch (Refusal missing) {
                row(false, language.title(), missing.getMessage());
            }
        }
        Sandbox sandbox = services.sandbox();
        row(
                sandbox.isIsolating(),
                "Isolation",
                sandbox.isIsolating()
                        ? "bubblewrap for every language, and the bytecode allowlist for Java"
                        : "the bytecode allowlist for Java; none for the other languages.\n" + sandbox.lack());
        List<String> broken = new ArrayList<>();
        int count = services.catalog()
                .summaries(fault -> broken.add("\n" + fault.getMessage()))
                .size();
        row(broken.isEmpty(), "Problems", count + " found" + String.join("", broken));
        row(true, "Data", services.home().folder().toString());
        row(true, "Cache", sandbox.folders().cache().toString());
        speed();
        if (!sandbox.remedy().isEmpty()) {
            io.out()
                    .line("\nOn Ubuntu 24.04 and later, AppArmor keeps user namespaces from bubblewrap."
                            + " This gives them to every user of that one program:\n\n" + sandbox.remedy());
        }
        return Exit.DONE;
    }

    private void speed() {
        double slowness = SpeedCheck.slowness(services.judge());
        double suggested = SpeedCheck.suggestedScale(slowness);
        double current = services.judge().timeScale();
        String measured = String.format(
                Locale.ROOT, "a trial submission took %.1f times as long as where the limits were set.\n", slowness);
        row(
                current >= suggested / 1.4,
                "Speed",
                measured + "Suggested: JUDGE_TIME_SCALE=" + suggested + " (now " + current + ")");
    }

    private void row(boolean fine, String subject, String text) {
        io.out()
                .add(fine ? Terminal.Ink.GREEN : Terminal.Ink.YELLOW, fine ? "ok    " : "mend  ")
                .add(Terminal.Ink.BOLD, Terminal.padded(subject, 11))
                .line(text.replace("\n", "\n" + " ".repeat(17)));
    }
}
