package drill.harness;

import com.sun.source.tree.AnnotationTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.ImportTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.PackageTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.SourcePositions;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import javax.lang.model.element.Modifier;

/**
 * A file cut loose from its author's project, and given LeetCode's imports. What goes is replaced
 * by spaces and what comes joins an existing line, so every line keeps its number.
 */
final class Detached {
    /** On demand, so that the file's own classes and imports outrank them. */
    private static final String IMPLICIT_IMPORTS = "import java.io.*; import java.math.*; import java.util.*;"
            + " import java.util.concurrent.*; import java.util.concurrent.atomic.*; import java.util.function.*;"
            + " import java.util.regex.*; import java.util.stream.*; import javafx.util.*; import drill.nodes.*;";
    private static final Set<String> TEST_ANNOTATIONS =
            Set.of("Test", "ParameterizedTest", "Before", "BeforeEach", "After", "AfterEach");

    /** Binary names, in the order written. */
    final List<String> classNames = new ArrayList<>();
    /** The imports that were left out, and that drill has nothing in place of. */
    final List<String> lostImports = new ArrayList<>();

    private final StringBuilder text;
    private final CompilationUnitTree unit;
    private final SourcePositions positions;
    private final int importsAt;

    Detached(String original, CompilationUnitTree unit, SourcePositions positions) {
        this.text = new StringBuilder(original);
        this.unit = unit;
        this.positions = positions;
        PackageTree declared = unit.getPackage();
        String prefix = declared == null ? "" : declared.getPackageName() + ".";
        if (prefix.startsWith("java.")) {
            // The JVM keeps these names for itself.
            blank(start(declared), end(declared));
            prefix = "";
        }
        for (Tree member : unit.getTypeDecls()) {
            if (member instanceof ClassTree type) {
                detachClass(type, prefix + type.getSimpleName());
            }
        }
        for (ImportTree imported : unit.getImports()) {
            detachImport(imported);
        }
        importsAt = declared == null ? 0 : end(declared);
        text.insert(importsAt, IMPLICIT_IMPORTS);
    }

    String text() {
        return text.toString();
    }

    /** Where an offset into this text lies in the original. */
    long originalOffset(long offset) {
        return offset < importsAt ? offset : Math.max(importsAt, offset - IMPLICIT_IMPORTS.length());
    }

    /** drill never runs a `main` or a test, and those often need the rest of the project. */
    private void detachClass(ClassTree type, String name) {
        classNames.add(name);
        for (Tree member : type.getMembers()) {
            if (member instanceof ClassTree nested) {
                detachClass(nested, name + "$" + nested.getSimpleName());
            } else if (member instanceof MethodTree method && isTest(method)) {
                blank(start(method), end(method));
            } else if (member instanceof MethodTree method && isMain(method)) {
                blank(start(method.getBody()) + 1, end(method.getBody()) - 1);
            }
        }
    }

    private static boolean isTest(MethodTree method) {
        for (AnnotationTree annotation : method.getModifiers().getAnnotations()) {
            if (TEST_ANNOTATIONS.contains(lastPart(annotation.getAnnotationType().toString()))) {
                return true;
            }
        }
        return false;
    }

    private static boolean isMain(MethodTree method) {
        return method.getName().contentEquals("main")
                && method.getBody() != null
                && method.getModifiers().getFlags().contains(Modifier.STATIC)
                && method.getReturnType().toString().equals("void")
                && method.getParameters().size() == 1
                && method.getParameters().get(0).getType().toString().equals("String[]");
    }

    private void detachImport(ImportTree imported) {
        // Null for `import module`.
        Tree identifier = imported.getQualifiedIdentifier();
        String name = identifier == null ? "java." : identifier.toString();
        boolean isAvailable = name.startsWith("java.") || name.startsWith("javax.");
        for (String own : classNames) {
            isAvailable |= name.startsWith(own + ".");
        }
        if (!isAvailable) {
            blank(start(imported), end(imported));
            if (!isSupplied(lastPart(name))) {
                lostImports.add(name);
            }
        }
    }

    private static boolean isSupplied(String className) {
        return className.equals("Pair") || Detached.class.getResource("/drill/nodes/" + className + ".class") != null;
    }

    private static String lastPart(String name) {
        return name.substring(name.lastIndexOf('.') + 1);
    }

    private void blank(int start, int end) {
        for (int at = start; at < end; at++) {
            if (text.charAt(at) != '\n') {
                text.setCharAt(at, ' ');
            }
        }
    }

    private int start(Tree tree) {
        return (int) positions.getStartPosition(unit, tree);
    }

    private int end(Tree tree) {
        return (int) positions.getEndPosition(unit, tree);
    }
}
