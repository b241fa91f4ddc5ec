package judge.platform.cli;

import java.util.concurrent.Callable;
import picocli.CommandLine;
import picocli.CommandLine.Mixin;

/** A command, which parses its arguments, calls a use case, and renders the result. */
@SuppressWarnings("NullAway.Init") // The factory fills the fields in.
public abstract class Subcommand implements Callable<Integer> {
    protected Invocation io;
    protected Services services;

    @Mixin
    Help help;

    /** Makes the commands, and what completes their arguments. */
    public static CommandLine.IFactory factory(Invocation io, Services services) {
        return new CommandLine.IFactory() {
            @Override
            public <T> T create(Class<T> type) throws Exception {
                T made = type == Slugs.class
                        ? type.cast(new Slugs(services))
                        : CommandLine.defaultFactory().create(type);
                if (made instanceof Subcommand command) {
                    command.io = io;
                    command.services = services;
                }
                return made;
            }
        };
    }
}
