#pragma once

#include <QCoreApplication>
#include <QList>

namespace hotseat {

/// Pieces of LaTeX for those who know none.
class FormulaPalette
{
    Q_DECLARE_TR_FUNCTIONS(FormulaPalette)

public:
    /// Stands where something is to be filled in.
    static constexpr QChar blank = u'□';

    struct Piece {
        QString name;
        QString latex;
        /// What its button shows: a sign as text or, where a group says so, LaTeX.
        QString example;
    };
    struct Group {
        QString name;
        bool areExamplesLatex = false;
        QList<Piece> pieces;
    };

    static QList<Group> groups();

private:
    static QList<Piece> shapes();
    static QList<Piece> signs();
    static QList<Piece> greek();
    static QList<Piece> chemistry();
};

} // namespace hotseat
