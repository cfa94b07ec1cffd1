package drill.harness;

import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.Trees;
import java.io.IOException;
import java.io.StringWriter;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticListener;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.ToolProvider;

/** Compiles the solution in the current folder with the JDK's own javac. */
final class Compile implements DiagnosticListener<JavaFileObject> {
    private static final int MOST_ERRORS_SHOWN = 3;
    /** Names of variables make a NullPointerException clear. Plain concatenation needs no start-up. */
    private static final List<String> OPTIONS =
            List.of("-d", ".", "-g", "-proc:none", "-nowarn", "-Xlint:none", "-XDstringConcat=inline");

    private final JavaCompiler javac = ToolProvider.getSystemJavaCompiler();
    private final StandardJavaFileManager files = javac.getStandardFileManager(null, Locale.ROOT, null);
    private final List<Diagnostic<?>> errors = new ArrayList<>();
    private final StringWriter lastWords = new StringWriter();
    private final String original = Files.readString(Path.of(Blame.SOURCE_FILE));
    /** Null until the file has parsed. */
    private Detached detached;

    private Compile() throws IOException {}

    /**
     * Takes the file to list the classes in, the file for errors, the file for a feature of Java 21
     * that this JDK lacks, and the solution's name. The errors, or the feature, follow a line that holds
     * the first one's line number. Only a fault of the machine's fails.
     */
    public static void main(String[] args) throws IOException {
        Compile compile = new Compile();
        if (compile.succeeds(compile.original) || compile.succeedsWithUnderscoresNamed()) {
            Files.writeString(Path.of(args[0]), String.join("\n", compile.detached.classNames));
        } else if (compile.lacksOnlyNewerFeatures()) {
            Diagnostic<?> first = compile.errors.get(0);
            Files.writeString(Path.of(args[2]), first.getLineNumber() + "\n" + NewerJava.featureBehind(first));
        } else {
            Files.writeString(Path.of(args[1]), compile.describeErrors(args[3]));
        }
    }

    @Override
    public void report(Diagnostic<? extends JavaFileObject> diagnostic) {
        if (diagnostic.getKind() == Diagnostic.Kind.ERROR) {
            errors.add(diagnostic);
        }
    }

    private boolean succeedsWithUnderscoresNamed() throws IOException {
        String named = NewerJava.withUnderscoresNamed(original);
        if (Runtime.version().feature() >= 22 || named.equals(original)) {
            return false;
        }
        errors.clear();
        return succeeds(named);
    }

    private boolean lacksOnlyNewerFeatures() {
        return !errors.isEmpty() && errors.stream().allMatch(error -> NewerJava.featureBehind(error) != null);
    }

    /** `text` has everything at the same offset as the original. */
    private boolean succeeds(String text) throws IOException {
        JavacTask parsing = task(text);
        CompilationUnitTree unit;
        try {
            unit = parsing.parse().iterator().next();
        } catch (IllegalStateException | StackOverflowError crash) {
            lastWords.write(crash.toString());
            return false;
        }
        if (!errors.isEmpty()) {
            return false;
        }
        detached = new Detached(text, unit, Trees.instance(parsing).getSourcePositions());
        return task(detached.text()).call();
    }

    private JavacTask task(String text) {
        JavaFileObject source = new SimpleJavaFileObject(URI.create("memory:/" + Blame.SOURCE_FILE), JavaFileObject.Kind.SOURCE) {
            @Override
            public CharSequence getCharContent(boolean ignoresEncodingErrors) {
                return text;
            }

            /** A public class may have any name. */
            @Override
            public boolean isNameCompatible(String name, Kind kind) {
                return !name.endsWith("-info");
            }
        };
        return (JavacTask) javac.getTask(lastWords, files, this, OPTIONS, null, List.of(source));
    }

    private String describeErrors(String shownName) throws IOException {
        if (errors.isEmpty() && lastWords.toString().contains("StackOverflowError")) {
            return "\nthe code is nested too deeply";
        } else if (errors.isEmpty()) {
            throw new IOException(lastWords.toString());
        }
        StringBuilder text = new StringBuilder().append(errors.get(0).getLineNumber()).append('\n');
        for (Diagnostic<?> error : errors.subList(0, Math.min(errors.size(), MOST_ERRORS_SHOWN))) {
            if (error.getCode().equals("compiler.err.class.cant.write")) {
                throw new IOException(error.getMessage(Locale.ROOT));
            }
            text.append(describe(error, shownName));
        }
        if (errors.size() > MOST_ERRORS_SHOWN) {
            text.append("... and " + (errors.size() - MOST_ERRORS_SHOWN) + " more\n");
        }
        if (detached != null && !detached.lostImports.isEmpty()) {
            text.append("\nOnly the JDK is available, so these imports were left out: ");
            text.append(String.join(", ", detached.lostImports)).append('.');
        }
        return text.toString();
    }

    /** As javac would, but quoting the line as its author wrote it. */
    private String describe(Diagnostic<?> error, String shownName) {
        String message = error.getMessage(Locale.ROOT);
        if (error.getPosition() == Diagnostic.NOPOS) {
            return shownName + ": error: " + message + "\n";
        }
        long offset = detached == null ? error.getPosition() : detached.originalOffset(error.getPosition());
        int at = (int) Math.min(offset, original.length());
        int start = original.lastIndexOf('\n', at - 1) + 1;
        String quoted = original.substring(start).split("\n", 2)[0];
        String caret = original.substring(start, at).replaceAll("[^\t]", " ") + "^";
        String[] lines = (message + "\n").split("\n", 2);
        return shownName + ":" + error.getLineNumber() + ": error: " + lines[0] + "\n" + quoted + "\n" + caret + "\n" + lines[1];
    }
}
