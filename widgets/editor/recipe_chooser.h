#pragma once

#include "models/recipe/model/workspace.h"

#include <QComboBox>

namespace feedbench {

/// Chooses among the recipes of a folder, by the list or by typing part of a name. Hidden without such a folder.
class RecipeChooser : public QComboBox {
    Q_OBJECT

public:
    explicit RecipeChooser(QWidget* parent = nullptr);

    void setWorkspace(const std::optional<Workspace>& workspace);
    void showOpen(const QString& recipeFolder);

signals:
    void recipeChosen(const QString& path);
};

} // namespace feedbench
