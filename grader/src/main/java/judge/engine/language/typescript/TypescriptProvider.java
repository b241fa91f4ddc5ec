package judge.engine.language.typescript;

import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import judge.engine.language.Language;
import judge.engine.language.node.NodeProvider;
import judge.engine.model.LanguageDescriptor;
import judge.engine.sandbox.Sandbox;

/** TypeScript, as the rest of the judge knows it. */
public final class TypescriptProvider extends NodeProvider {
    private static final LanguageDescriptor DESCRIPTOR = described("TypeScript", List.of("typescript", "ts", "mts"));

    @Override
    public LanguageDescriptor descriptor() {
        return DESCRIPTOR;
    }

    @Override
    public boolean resembles(String text, Set<String> words) {
        return isScript(text, words) && hasTypes(text);
    }

    @Override
    public Language start(Sandbox sandbox, Consumer<String> notices) {
        return new TypescriptLanguage(sandbox);
    }
}
