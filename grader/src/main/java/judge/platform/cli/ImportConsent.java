package judge.platform.cli;

import java.io.IOException;
import java.util.List;
import picocli.CommandLine.Option;

/** The one question of an import, where there is no sandbox: may its code run? */
public final class ImportConsent {
    @Option(
            names = "--no-sandbox",
            description = "Let its code run even where it cannot be confined, with your own rights, without asking.")
    boolean given;

    private boolean refused;

    /** Only a terminal is asked. Anything but a yes is a no. */
    public boolean ask(Invocation io, Services services) {
        if (!given && io.out().isTerminal()) {
            io.err().status("");
            io.err().line("There is no sandbox here: " + services.sandbox().lack());
            io.err()
                    .add(
                            "What you import has code of its own, which could then do all that you can. Let it run? [y/N] ")
                    .writer()
                    .flush();
            try {
                given = String.valueOf(Keyboard.of(io).readLine()).strip().matches("(?i)y(es)?");
            } catch (IOException noAnswer) {
                given = false;
            }
        }
        refused = !given;
        return given;
    }

    /** Only a yes is kept. The import has already cleared any earlier answer under a name that is new. */
    public void record(Invocation io, Services services, List<String> slugs) {
        if (given) {
            services.consents().record(slugs, true);
        }
        if (refused) {
            io.notice(
                    "Of its code, only Java solutions will run. Where that is not enough, the judge says so. To let the rest run: "
                            + Shell.judge("problem", "allow")
                            + (slugs.size() > 10 ? " --all" : " " + String.join(" ", slugs)));
        }
    }
}
