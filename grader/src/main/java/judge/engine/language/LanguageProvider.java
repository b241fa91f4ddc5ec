package judge.engine.language;

import java.util.function.Consumer;
import judge.engine.model.LanguageDescriptor;
import judge.engine.model.LanguageId;
import judge.engine.model.Source;
import judge.engine.sandbox.Sandbox;

/** The way into a language's package: its descriptor, and its toolchain. */
public interface LanguageProvider extends LanguageDescriptor.Provider {
    /** Notices tell of a wait that would otherwise look like a hang. */
    Language start(Sandbox sandbox, Consumer<String> notices);

    /** For a file whose {@code fileName} is its path. */
    Links links(Source file);

    /** Whether a program of several files starts in this one, by the rule of problem packages. */
    boolean isDriver(Source file);

    /** Whether {@link Language#uses} could ever find this name. */
    default boolean mayBeInLibrary(String name) {
        return name.matches("[\\w.]+");
    }

    static LanguageProvider of(LanguageId id) {
        return (LanguageProvider) id.provider();
    }
}
