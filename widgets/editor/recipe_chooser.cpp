#include "widgets/editor/recipe_chooser.h"

#include <QCompleter>
#include <QLineEdit>

namespace feedbench {

RecipeChooser::RecipeChooser(QWidget* parent) : QComboBox(parent)
{
    setObjectName("recipeChooser");
    setAccessibleName(tr("Recipe"));
    setToolTip(tr("The recipes of this folder"));
    setEditable(true);
    setInsertPolicy(NoInsert);
    setSizeAdjustPolicy(AdjustToMinimumContentsLengthWithIcon);
    setMaxVisibleItems(25);
    completer()->setCompletionMode(QCompleter::PopupCompletion);
    completer()->setFilterMode(Qt::MatchContains);
    hide();
    connect(this, &QComboBox::activated, this, [this](int index) { emit recipeChosen(itemData(index).toString()); });
}

void RecipeChooser::setWorkspace(const std::optional<Workspace>& workspace)
{
    clear();
    for (const QString& recipe : workspace ? workspace->recipes : QStringList())
        addItem(workspace->nameOf(recipe), recipe);
    setVisible(workspace.has_value());
}

void RecipeChooser::showOpen(const QString& recipeFolder)
{
    const int index = findData(recipeFolder);
    setCurrentIndex(index >= 0 ? index : findData(recipeFolder.section(u'/', 0, -2)));
    lineEdit()->setCursorPosition(0);
}

} // namespace feedbench
