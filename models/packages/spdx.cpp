#include "models/packages/spdx.h"

#include "models/core/text_edit.h"

#include <QRegularExpression>

namespace feedbench {
namespace {

QStringList words(const QString& text)
{
    return text.split(u' ');
}

/// The licences that packages commonly have. SPDX lists several hundred more.
const QStringList& licenses()
{
    static const QStringList all = [] {
        QStringList names = words(
            "MIT MIT-0 MIT-CMU MIT-Modern-Variant MIT-advertising MIT-open-group X11 ISC NCSA HPND HPND-sell-variant "
            "BSD-3-Clause BSD-2-Clause BSD-4-Clause BSD-1-Clause 0BSD BSD-2-Clause-Patent BSD-2-Clause-Views "
            "BSD-3-Clause-Attribution BSD-3-Clause-Clear BSD-3-Clause-LBNL BSD-3-Clause-Modification "
            "BSD-3-Clause-Open-MPI BSD-4-Clause-UC BSD-Source-Code Apache-2.0 Apache-1.1 Apache-1.0 ECL-2.0 BSL-1.0 "
            "MPL-2.0 MPL-1.1 MPL-1.0 EPL-2.0 EPL-1.0 CPL-1.0 IPL-1.0 CDDL-1.0 CDDL-1.1 EUPL-1.2 EUPL-1.1 OSL-3.0 "
            "OSL-2.1 AFL-3.0 AFL-2.1 APSL-2.0 QPL-1.0 MS-PL MS-RL UPL-1.0 BlueOak-1.0.0 MulanPSL-2.0 NASA-1.3 "
            "CECILL-2.0 CECILL-2.1 CECILL-B CECILL-C Artistic-2.0 Artistic-1.0 Artistic-1.0-Perl ClArtistic PSF-2.0 "
            "Python-2.0 Python-2.0.1 CNRI-Python ZPL-2.0 ZPL-2.1 PHP-3.0 PHP-3.01 Ruby TCL Vim PostgreSQL OpenSSL "
            "OLDAP-2.8 Zlib zlib-acknowledgement Libpng libpng-2.0 libtiff IJG FTL JasPer-2.0 ImageMagick curl ICU "
            "bzip2-1.0.6 blessing Info-ZIP NetCDF Qhull Minpack CFITSIO mpich2 gnuplot Sleepycat SGI-B-2.0 SunPro "
            "Spencer-94 NTP W3C JSON Beerware Fair WTFPL Unlicense CC0-1.0 CC-PDDC NIST-PD NIST-Software FSFAP FSFUL "
            "FSFULLR Unicode-3.0 Unicode-DFS-2016 Unicode-TOU OFL-1.1 Bitstream-Vera Ubuntu-font-1.0 LPPL-1.3c "
            "ODbL-1.0 ODC-By-1.0 PDDL-1.0 OGL-UK-3.0 CDLA-Permissive-1.0 CDLA-Permissive-2.0 BUSL-1.1 Elastic-2.0 "
            "SSPL-1.0 PolyForm-Noncommercial-1.0.0 EPICS NGPL LPPL-1.2 LPPL-1.3a");
        for (const QString& gnu : words("GPL-1.0 GPL-2.0 GPL-3.0 LGPL-2.0 LGPL-2.1 LGPL-3.0 AGPL-1.0 AGPL-3.0 "
                                        "GFDL-1.1 GFDL-1.2 GFDL-1.3"))
            names << gnu + "-only" << gnu + "-or-later";
        for (const QString& terms : words("BY BY-SA BY-ND BY-NC BY-NC-SA BY-NC-ND")) {
            for (const QString& version : words("1.0 2.0 2.5 3.0 4.0"))
                names << "CC-" + terms + '-' + version;
        }
        return names;
    }();
    return all;
}

const QStringList& exceptions()
{
    static const QStringList all =
        words("LLVM-exception GCC-exception-2.0 GCC-exception-3.1 Classpath-exception-2.0 Autoconf-exception-2.0 "
              "Autoconf-exception-3.0 Bison-exception-2.2 Libtool-exception Linux-syscall-note Font-exception-2.0 "
              "Bootloader-exception FLTK-exception OCaml-LGPL-linking-exception OCCT-exception-1.0 Qwt-exception-1.0 "
              "Qt-GPL-exception-1.0 Qt-LGPL-exception-1.1 WxWindows-exception-3.1 Swift-exception PCRE2-exception "
              "OpenJDK-assembly-exception-1.0 GPL-3.0-linking-exception LGPL-3.0-linking-exception Gmsh-exception "
              "Universal-FOSS-exception-1.0 openvpn-openssl-exception fmt-exception");
    return all;
}

/// What is left of a name without its spelling: "GNU GPLv3+" and "GPL-3.0-or-later" both give "gpl3orlater".
QString essenceOf(const QString& name)
{
    static const QRegularExpression filler(R"(\b(the|gnu|version|software|licen[cs]e|clause)\b|v(?=\d)|\.0\b|[\W_])");
    return name.toLower().replace('+', " or later").remove(filler);
}

} // namespace

QStringList unknownSpdxNames(const QString& expression)
{
    static const QRegularExpression joint(R"(\s+(?:AND|OR)\s+)", QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression with(R"(\s+WITH\s+)", QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression custom(R"(^LicenseRef[A-Za-z0-9.-]*$)");
    static const QRegularExpression brackets(R"(^[(\s]+|[)\s]+$)");
    if (expression.count('(') != expression.count(')'))
        return {expression};
    QStringList unknown;
    for (QString term : expression.split(joint)) {
        const QStringList names = term.remove(brackets).split(with);
        if (!licenses().contains(names.first()) && !names.first().contains(custom))
            unknown.append(names.first());
        if (names.size() > 1 && !exceptions().contains(names.last()))
            unknown.append(names.last());
    }
    return unknown;
}

bool breaksSpdx(const QString& expression)
{
    static const QRegularExpression identifier(R"(^[A-Za-z0-9.:-]+\+?$)");
    static const QRegularExpression bareGnu(R"(^([AL]?GPL|GFDL)-[\d.]+\+?$)");
    static const QRegularExpression mereWord(
        "^(exceptions?|proprietary|commercial|custom|other|unknown|public-?domain|[AL]?GPL(v[0-9.]+)?)$",
        QRegularExpression::CaseInsensitiveOption);
    return std::ranges::any_of(unknownSpdxNames(expression), [](const QString& name) {
        const bool isKnownOrLater = name.endsWith(u'+') && licenses().contains(name.chopped(1));
        return !name.contains(identifier) || name.contains(bareGnu) || name.contains(mereWord) ||
               (!isKnownOrLater && !spdxNamesFor(name).isEmpty());
    });
}

QString asSpdx(const QString& expression)
{
    static const QRegularExpression term(
        R"((?:^|(?<= AND | OR ))\(*\K(?:(?! AND | OR )[^()])+(?=\)*(?: AND | OR |$)))");
    static const QRegularExpression unspelt("[^A-Za-z0-9.]+");
    const auto spelt = [](const QString& name) {
        const QStringList names = spdxNamesFor(name);
        return names.size() == 1 ? names.first()
                                 : "LicenseRef-" + QString(name).replace(unspelt, " ").trimmed().replace(u' ', u'-');
    };
    QList<TextEdit> edits;
    for (const QRegularExpressionMatch& match : term.globalMatch(expression)) {
        if (breaksSpdx(match.captured()))
            edits.append(TextEdit{{match.capturedStart(), match.capturedEnd()}, spelt(match.captured())});
    }
    const QString byTerm = applyEdits(expression, edits);
    return breaksSpdx(byTerm) ? spelt(expression) : byTerm;
}

QStringList spdxNamesFor(const QString& name)
{
    static const QMultiHash<QString, QString> byEssence = [] {
        QMultiHash<QString, QString> names{{"bsd", "BSD-2-Clause"}, {"bsd", "BSD-3-Clause"}, {"apache", "Apache-2.0"},
                                           {"psf", "PSF-2.0"},      {"boost1", "BSL-1.0"},   {"3bsd", "BSD-3-Clause"}};
        for (const QString& known : licenses() + exceptions())
            names.insert(essenceOf(known), known);
        return names;
    }();
    const QString essence = essenceOf(name);
    return byEssence.values(essence) + byEssence.values(essence + "only") + byEssence.values(essence + "orlater");
}

} // namespace feedbench
