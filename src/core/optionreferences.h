#pragma once

#include <QStringList>

namespace hotseat {

/// What one option says of the others.
struct OptionReferences {
    /// A place in the option's text that names others: the "C" of "C and D", or "A to D".
    struct Mention {
        qsizetype start = 0;
        qsizetype length = 0;
        QList<int> options;
    };

    QList<Mention> mentions;
    QList<int> described; ///< Those that words such as "all of the above" stand for.

    QList<int> all() const;
};

/// Whether moving the options would change their meaning: "All of the above", "A and B".
bool optionsReferToEachOther(const QStringList &options);

/// For each option. Letters that name no plain option, as in a list of chords, are taken for text.
QList<OptionReferences> referencesOf(const QStringList &options);

/// "Paris" and "Rome" for "a) Paris" and "b) Rome". Other options come back as they are.
QStringList withoutOwnLetters(QStringList options);

} // namespace hotseat
