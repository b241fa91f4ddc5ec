package judge.engine.language.javascript;

import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import judge.engine.language.Language;
import judge.engine.language.node.NodeProvider;
import judge.engine.model.LanguageDescriptor;
import judge.engine.sandbox.Sandbox;

/** JavaScript, as the rest of the judge knows it. */
public final class JavascriptProvider extends NodeProvider {
    private static final LanguageDescriptor DESCRIPTOR =
            described("JavaScript", List.of("javascript", "js", "mjs", "cjs"));

    @Override
    public LanguageDescriptor descriptor() {
        return DESCRIPTOR;
    }

    @Override
    public boolean resembles(String text, Set<String> words) {
        return isScript(text, words) && !hasTypes(text);
    }

    @Override
    public Language start(Sandbox sandbox, Consumer<String> notices) {
        return new JavascriptLanguage(sandbox);
    }
}
