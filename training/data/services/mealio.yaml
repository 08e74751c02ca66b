FindRecipes:
  description: Search recipes.
  effect: read
  inputs: {query: string, "maxMinutes?": integer}
ReadRecipe:
  description: Ingredients and steps, optionally scaled.
  effect: read
  inputs: {RecipeId: string, "Servings?": integer}
RecipeNutrition:
  description: Calories and macros per serving.
  effect: read
  inputs: {RecipeId: string}
ImportRecipe:
  description: Save a recipe from a web address.
  effect: write
  inputs: {Url: string}
RateRecipe:
  description: Give one to five stars.
  effect: write
  inputs: {RecipeId: string, Stars: integer}
DeleteRecipe:
  description: Erase from the cookbook.
  effect: destructive
  inputs: {RecipeId: string}
ListPlannedMeals:
  description: Meals on the calendar between two dates.
  effect: read
  inputs: {From: date, To: date}
PlanMeal:
  description: Put a recipe on the calendar.
  effect: write
  inputs: {RecipeId: string, Day: date, Slot: breakfast|lunch|dinner}
MoveMeal:
  description: Shift a planned meal.
  effect: write
  inputs: {MealId: string, Day: date}
UnplanMeal:
  description: Take a meal off the calendar. The recipe stays.
  effect: destructive
  inputs: {MealId: string}
ListShoppingLists:
  description: All shopping lists.
  effect: read
ListShoppingItems:
  description: Items on one shopping list.
  effect: read
  inputs: {ListId: string}
AddShoppingItem:
  description: Add one item.
  effect: write
  inputs: {ListId: string, Text: string}
AddRecipeIngredients:
  description: Copy all ingredients of a recipe to a shopping list.
  effect: write
  inputs: {ListId: string, RecipeId: string}
TickShoppingItem:
  description: Mark as bought.
  effect: write
  inputs: {ItemId: string}
ClearShoppingList:
  description: Remove every item.
  effect: destructive
  inputs: {ListId: string}
