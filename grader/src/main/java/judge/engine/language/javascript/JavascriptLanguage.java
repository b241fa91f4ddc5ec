package judge.engine.language.javascript;

import static java.util.stream.Collectors.joining;

import judge.engine.language.node.NodeLanguage;
import judge.engine.language.toolchain.Starters;
import judge.engine.model.LanguageId;
import judge.engine.model.Signature;
import judge.engine.sandbox.Sandbox;

/** JavaScript, on Node.js. */
final class JavascriptLanguage extends NodeLanguage {
    JavascriptLanguage(Sandbox sandbox) {
        super(sandbox);
    }

    @Override
    public LanguageId id() {
        return LanguageId.JAVASCRIPT;
    }

    @Override
    protected boolean hasTypes() {
        return false;
    }

    @Override
    protected String declaration(Signature whole, Signature member) {
        return (whole.isConstructedBy(member)
                        ? "constructor"
                        : whole.isClass() ? member.name() : "function " + member.name())
                + member.parameterNames().stream()
                        .map(name -> Starters.unreserved(name, id()))
                        .collect(joining(", ", "(", ")"));
    }
}
