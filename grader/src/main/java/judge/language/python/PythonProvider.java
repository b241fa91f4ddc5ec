package judge.language.python;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import judge.language.Language;
import judge.language.LanguageProvider;
import judge.model.LanguageDescriptor;
import judge.model.Syntax;
import judge.sandbox.Sandbox;

/** Python, as the rest of the judge knows it. */
public final class PythonProvider implements LanguageProvider {
    private static final LanguageDescriptor DESCRIPTOR = new LanguageDescriptor(
            "Python",
            "solution.py",
            List.of("py", "python", "python3", "py3"),
            new Syntax("#", Optional.of("def"), Set.of(Syntax.Feature.TRIPLE_QUOTES, Syntax.Feature.INDENTED_BLOCKS)),
            "python",
            4,
            false,
            List.of("python3"));

    @Override
    public LanguageDescriptor descriptor() {
        return DESCRIPTOR;
    }

    @Override
    public boolean resembles(String text, Set<String> words) {
        return words.contains("def");
    }

    @Override
    public Language start(Sandbox sandbox, Consumer<String> notices) {
        return new PythonLanguage(sandbox);
    }
}
